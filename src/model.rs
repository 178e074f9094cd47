//! The envelope of every trained model file.
//!
//! ```text
//! "MEADA" | name | 0 | version: u16 | CRC-32 of the payload: u32 | payload in postcard
//! ```

use serde::{Serialize, de::DeserializeOwned};
use tsify::Tsify;

/// Why a model file could not be loaded.
#[derive(Debug, Clone, PartialEq, thiserror::Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum ModelError {
    #[error("this is not Meada's {model} model")]
    ModelSignature { model: String },
    #[error("the {model} model has version {found}, and this program reads version {expected}")]
    ModelVersion {
        model: String,
        found: u16,
        expected: u16,
    },
    #[error("the {model} model is damaged")]
    ModelDamaged { model: String },
}

/// Something learnt that is stored as `models/NAME.bin`.
pub trait Model: Serialize + DeserializeOwned {
    const NAME: &'static str;
    /// Raised whenever the layout or the meaning of the payload changes.
    const VERSION: u16;

    fn to_bytes(&self) -> Vec<u8> {
        let payload = postcard::to_allocvec(self).expect("models are plain data");
        let checksum = crc32fast::hash(&payload).to_le_bytes();
        let version = Self::VERSION.to_le_bytes();
        [&signature(Self::NAME)[..], &version, &checksum, &payload].concat()
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, ModelError> {
        let model = Self::NAME.to_owned();
        let Some(rest) = bytes.strip_prefix(&signature(Self::NAME)[..]) else {
            return Err(ModelError::ModelSignature { model });
        };
        let Some((&[v0, v1, ref checksum @ ..], payload)) = rest.split_first_chunk::<6>() else {
            return Err(ModelError::ModelDamaged { model });
        };
        let (found, expected) = (u16::from_le_bytes([v0, v1]), Self::VERSION);
        if found != expected {
            return Err(ModelError::ModelVersion {
                model,
                found,
                expected,
            });
        }
        if *checksum != crc32fast::hash(payload).to_le_bytes() {
            return Err(ModelError::ModelDamaged { model });
        }
        postcard::from_bytes(payload).map_err(|_| ModelError::ModelDamaged { model })
    }
}

/// Names the program and the exact model files behind a score, as in `0.1.0+1a2b3c4d`.
pub fn version(files: &[&[u8]]) -> String {
    let mut hasher = crc32fast::Hasher::new();
    for file in files {
        hasher.update(file);
    }
    format!("{}+{:08x}", env!("CARGO_PKG_VERSION"), hasher.finalize())
}

fn signature(name: &str) -> Vec<u8> {
    [b"MEADA", name.as_bytes(), b"\0"].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, PartialEq, Serialize, serde::Deserialize)]
    struct Toy<const V: u16>(Vec<u32>);

    impl<const V: u16> Model for Toy<V> {
        const NAME: &'static str = "toy";
        const VERSION: u16 = V;
    }

    #[test]
    fn a_model_survives_its_file() {
        let toy = Toy::<1>(vec![3, 1, 4]);
        assert_eq!(Toy::from_bytes(&toy.to_bytes()), Ok(toy));
    }

    #[test]
    fn another_file_or_version_is_named_as_such() {
        let error = Toy::<1>::from_bytes(b"<!doctype html>").unwrap_err();
        assert!(matches!(error, ModelError::ModelSignature { .. }));
        let error = Toy::<1>::from_bytes(&Toy::<2>(vec![]).to_bytes()).unwrap_err();
        assert!(matches!(error, ModelError::ModelVersion { found: 2, .. }));
    }

    #[test]
    fn any_cut_or_flipped_byte_is_refused() {
        let bytes = Toy::<1>(vec![3, 1, 4]).to_bytes();
        for at in 0..bytes.len() {
            let mut flipped = bytes.clone();
            flipped[at] ^= 1;
            assert!(Toy::<1>::from_bytes(&flipped).is_err());
            assert!(Toy::<1>::from_bytes(&bytes[..at]).is_err());
        }
    }
}
