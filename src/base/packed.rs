//! Keeps a value as MessagePack, which takes a tenth of the memory of its tree of maps.

use std::marker::PhantomData;

use serde::Serialize;
use serde::de::DeserializeOwned;

#[derive(Debug, Clone)]
pub struct Packed<T>(Box<[u8]>, PhantomData<T>);

impl<T: Serialize + DeserializeOwned> Packed<T> {
    pub fn new(value: &T) -> Self {
        let mut bytes = Vec::with_capacity(1000);
        // Without names, numbers would not read back in a crate that has `serde_json` keep
        // them to arbitrary precision.
        rmp_serde::encode::write_named(&mut bytes, value).expect("plain data serialises");
        Self(bytes.as_slice().into(), PhantomData)
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    pub fn size(&self) -> usize {
        self.0.len()
    }

    pub fn get(&self) -> T {
        rmp_serde::from_slice(&self.0).expect("what was packed reads back")
    }
}
