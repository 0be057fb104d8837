//! Lets a program be called with a signature that is not its own, so that the judge need not know
//! its language, its types or the order of its parameters.

use crate::base::error::Error;
use crate::base::message::{Message, message};
use crate::languages::json::{self, Answer};
use crate::types::encoded::Encoded;
use crate::types::shape::Shape;
use crate::types::signature::Signature;
use crate::types::{codec, signature};

#[derive(Clone)]
pub struct Dialect {
    /// What the judge calls with, and expects back.
    input: Shape,
    returns: Shape,
    own: Own,
}

#[derive(Clone)]
enum Own {
    Json,
    /// For each of its parameters, the position of the argument that it takes.
    Rust {
        signature: Signature,
        order: Vec<usize>,
    },
}

impl Dialect {
    pub fn json(called_as: &Signature) -> Self {
        Self { input: called_as.input(), returns: called_as.returns.shape.clone(), own: Own::Json }
    }

    /// Both signatures have as many parameters.
    pub fn rust(own: &Signature, called_as: &Signature) -> Self {
        let order = signature::pairing(&own.names(), &called_as.names());
        Self { own: Own::Rust { signature: own.clone(), order }, ..Self::json(called_as) }
    }

    pub fn input(&self, bytes: &[u8]) -> Result<Vec<u8>, Message> {
        let arguments = Encoded::new(bytes, &self.input);
        let Own::Rust { signature, order } = &self.own else {
            let mut text = String::new();
            json::write(arguments, &mut text);
            return Ok(text.into_bytes());
        };

        let arguments: Vec<Encoded> = arguments.items().collect();
        let mut input = Vec::new();
        for (parameter, &at) in signature.parameters.iter().zip(order) {
            let Encoded { bytes, shape } = arguments[at];
            let converted = codec::convert(bytes.into(), shape, &parameter.ty.shape);
            input.extend(converted.map_err(|misfit| misfit.cause(parameter.key()))?);
        }
        Ok(input)
    }

    pub fn answer(&self, bytes: Vec<u8>) -> Result<Answer, Message> {
        let Own::Rust { signature, .. } = &self.own else {
            return json::read(&bytes, &self.returns);
        };
        let converted = codec::convert(bytes, &signature.returns.shape, &self.returns);
        Ok(Answer { bytes: converted.map_err(|misfit| misfit.cause("result"))?, is_rounded: false })
    }
}

pub fn differs_in_type(cause: Message) -> Error {
    let cause = message!(
        "this file and the solution differ in type: {cause}",
        "이 파일과 풀이의 타입이 다릅니다: {cause}",
        cause
    );
    Error::new(cause, message!("give both the same signature", "둘의 시그니처를 맞추세요"))
}
