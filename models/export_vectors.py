"""Exports the fastText vectors of spaCy's pt_core_news_md for `meada train language`.

Usage: python export_vectors.py FOLDER

fasttext.f32 holds rows of 300 little-endian floats. fasttext.tsv holds each form and
its row, from common to rare.
"""

import sys
from pathlib import Path

import spacy


def export(folder: Path) -> None:
    vocabulary = spacy.load("pt_core_news_md").vocab
    folder.mkdir(parents=True, exist_ok=True)
    vocabulary.vectors.data.astype("<f4").tofile(folder / "fasttext.f32")
    with (folder / "fasttext.tsv").open("w", encoding="utf-8") as file:
        for key, row in vocabulary.vectors.key2row.items():
            form = vocabulary.strings[key]
            if form.split() == [form]:
                file.write(f"{form}\t{row}\n")


if __name__ == "__main__":
    export(Path(sys.argv[1]))
