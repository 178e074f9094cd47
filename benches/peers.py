"""Times a peer on one thread.

Usage: python peers.py spacy|minilm < TEXTS

TEXTS is a JSON list. Its first tenth warms the peer up. The output is a JSON list of the
texts that were timed and the seconds they took.
"""

import json
import os
import sys
import time
import tomllib
from collections.abc import Callable
from pathlib import Path

Peer = Callable[[list[str]], object]

STORY = Path(__file__).parent.parent / "models/stories/wallet.toml"
MINILM = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
# Any cutoff costs the same time.
CUTOFF = 0.6
ROLES = {"nsubj": 2, "obj": 1, "nsubj:pass": 1}


def spacy_grids() -> Peer:
    """From text to entity grid, without the named entities that a grid does not need."""
    import spacy

    pipeline = spacy.load("pt_core_news_md", exclude=["ner"])

    def grids(texts: list[str]) -> list[dict[tuple[int, str], int]]:
        found = []
        for document in pipeline.pipe(texts):
            grid: dict[tuple[int, str], int] = {}
            for row, sentence in enumerate(document.sents):
                for word in sentence:
                    if word.pos_ in ("NOUN", "PROPN"):
                        cell = (row, word.lemma_.lower())
                        grid[cell] = max(grid.get(cell, 0), ROLES.get(word.dep_, 0))
            found.append(grid)
        return found

    return grids


def minilm_units() -> Peer:
    """From retellings to units, with all their sentences batched together."""
    from sentence_transformers import SentenceTransformer

    model = SentenceTransformer(MINILM, device="cpu")
    units = tomllib.loads(STORY.read_text(encoding="utf-8"))["unit"]
    key = model.encode([unit["label"] for unit in units], normalize_embeddings=True)

    def recalled(texts: list[str]) -> object:
        parts = [part for text in texts for part in text.split(".") if part.strip()]
        return model.encode(parts, normalize_embeddings=True) @ key.T > CUTOFF

    return recalled


def main() -> None:
    # The libraries read these as they load.
    for name in ("OMP", "MKL", "OPENBLAS", "BLIS", "RAYON"):
        os.environ[f"{name}_NUM_THREADS"] = "1"
    peer = {"spacy": spacy_grids, "minilm": minilm_units}[sys.argv[1]]()
    texts: list[str] = json.load(sys.stdin)
    warm_up, timed = texts[: len(texts) // 10], texts[len(texts) // 10 :]
    peer(warm_up)
    start = time.perf_counter()
    peer(timed)
    json.dump([timed, time.perf_counter() - start], sys.stdout)


if __name__ == "__main__":
    main()
