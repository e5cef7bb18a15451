//! Moves the pieces' writable data into the core.
//!
//! Two packs may hold the same piece, and loading a pack writes its data to memory. That does no
//! harm to constants, but would reset a `static` that is in use.

use std::ops::Range;

use anyhow::{Context, Result, bail};
use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{DataCountSection, DataSection, Module, RawSection};
use wasmparser::{Data, DataKind, KnownCustom, Name, Operator, Parser, Payload};

/// The addresses of the app's constants.
pub struct Constants(Range<i32>);

impl Constants {
    /// Of the module as it was linked.
    pub fn of(wasm: &[u8]) -> Result<Self> {
        let index = index_of_rodata(wasm)?.context("the app has no .rodata")?;
        let segments = segments(wasm)?;
        let rodata = segments.get(index).context(".rodata is not a data segment")?;
        let start = address(rodata)?;
        Ok(Self(start..start + i32::try_from(rodata.data.len())?))
    }

    pub fn hold(&self, segment: &Data) -> Result<bool> {
        Ok(self.0.contains(&address(segment)?))
    }
}

fn index_of_rodata(wasm: &[u8]) -> Result<Option<usize>> {
    for payload in Parser::new(0).parse_all(wasm) {
        let Payload::CustomSection(custom) = payload? else { continue };
        let KnownCustom::Name(names) = custom.as_known() else { continue };
        for subsection in names {
            if let Name::Data(names) = subsection? {
                let rodata = names.into_iter().flatten().find(|one| one.name == ".rodata");
                return Ok(rodata.map(|naming| naming.index as usize));
            }
        }
    }
    Ok(None)
}

fn segments(wasm: &[u8]) -> Result<Vec<Data<'_>>> {
    for payload in Parser::new(0).parse_all(wasm) {
        if let Payload::DataSection(segments) = payload? {
            return Ok(segments.into_iter().collect::<Result<_, _>>()?);
        }
    }
    Ok(Vec::new())
}

fn address(segment: &Data) -> Result<i32> {
    if let DataKind::Active { offset_expr, .. } = &segment.kind
        && let Operator::I32Const { value } = offset_expr.get_operators_reader().read()?
    {
        return Ok(value);
    }
    bail!("a data segment has no fixed address")
}

/// `core`, with all the data of `pieces` that is not constant.
pub fn into_core<'a>(
    core: &[u8],
    pieces: impl Iterator<Item = &'a Vec<u8>>,
    constants: &Constants,
) -> Result<Vec<u8>> {
    let mut data = DataSection::new();
    for segment in segments(core)? {
        RoundtripReencoder.parse_data(&mut data, segment)?;
    }
    for piece in pieces {
        for segment in segments(piece)? {
            if !segment.data.is_empty() && !constants.hold(&segment)? {
                RoundtripReencoder.parse_data(&mut data, segment)?;
            }
        }
    }
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(core) {
        match payload? {
            Payload::DataSection(_) => module.section(&data),
            Payload::DataCountSection { .. } => {
                module.section(&DataCountSection { count: data.len() })
            }
            other => {
                let Some((id, range)) = other.as_section() else { continue };
                let data = &core[usize::try_from(range.start)?..usize::try_from(range.end)?];
                module.section(&RawSection { id, data })
            }
        };
    }
    Ok(module.finish())
}
