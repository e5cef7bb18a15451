//! Makes one wasm module of several of the splitter's pieces.
//!
//! Pieces all have the same types, import only the core's memory, table and globals, and call each
//! other through that table. So their sections can be joined, with functions and globals
//! renumbered. Binaryen's `wasm-merge` would import the memory once for each piece.

use std::convert::Infallible;

use anyhow::{Result, bail, ensure};
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{
    CodeSection, DataSection, ElementSection, FunctionSection, ImportSection, Module, NameMap,
    NameSection, TypeSection,
};
use wasmparser::{Import, KnownCustom, Name, NameSectionReader, Parser, Payload, TypeRef};

use crate::statics::Constants;

/// An unoptimized piece imports this to prove which build it is from. Hashed names do that here.
const CANARY: &str = "__canary";

/// From one piece's numbers to the merged module's.
struct Renumbering {
    first_function: u32,
    globals: Vec<u32>,
}

impl Reencode for Renumbering {
    type Error = Infallible;

    fn function_index(&mut self, function: u32) -> Result<u32, Error> {
        Ok(self.first_function + function)
    }

    fn global_index(&mut self, global: u32) -> Result<u32, Error> {
        Ok(self.globals[global as usize])
    }
}

#[derive(Default)]
struct Merged {
    types: TypeSection,
    imports: ImportSection,
    imported_globals: Vec<String>,
    /// The memory and the table.
    other_imports: Vec<String>,
    functions: FunctionSection,
    elements: ElementSection,
    code: CodeSection,
    data: DataSection,
    names: NameMap,
}

impl Merged {
    fn add(&mut self, piece: &[u8], constants: &Constants) -> Result<()> {
        let mut numbers = Renumbering { first_function: self.functions.len(), globals: Vec::new() };
        for payload in Parser::new(0).parse_all(piece) {
            match payload? {
                Payload::TypeSection(types) if self.types.is_empty() => {
                    numbers.parse_type_section(&mut self.types, types)?;
                }
                Payload::TypeSection(types) => {
                    ensure!(types.count() == self.types.len(), "two pieces differ in their types");
                }
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        self.import(import?, &mut numbers)?;
                    }
                }
                Payload::FunctionSection(functions) => {
                    numbers.parse_function_section(&mut self.functions, functions)?;
                }
                Payload::ElementSection(elements) => {
                    numbers.parse_element_section(&mut self.elements, elements)?;
                }
                Payload::CodeSectionEntry(body) => {
                    numbers.parse_function_body(&mut self.code, body)?;
                }
                Payload::DataSection(segments) => {
                    for segment in segments {
                        let segment = segment?;
                        if !segment.data.is_empty() && constants.hold(&segment)? {
                            numbers.parse_data(&mut self.data, segment)?;
                        }
                    }
                }
                Payload::CustomSection(custom) => {
                    if let KnownCustom::Name(names) = custom.as_known() {
                        self.name_functions(names, &numbers)?;
                    }
                }
                Payload::ExportSection(exports) if exports.count() == 0 => {}
                Payload::Version { .. }
                | Payload::DataCountSection { .. }
                | Payload::CodeSectionStart { .. }
                | Payload::End(_) => {}
                other => bail!("a piece has a section that cannot be merged: {other:?}"),
            }
        }
        Ok(())
    }

    fn name_functions(&mut self, names: NameSectionReader, numbers: &Renumbering) -> Result<()> {
        for subsection in names {
            let Name::Function(functions) = subsection? else { continue };
            for naming in functions {
                let naming = naming?;
                self.names.append(numbers.first_function + naming.index, naming.name);
            }
        }
        Ok(())
    }

    fn import(&mut self, import: Import, numbers: &mut Renumbering) -> Result<()> {
        let names = match import.ty {
            _ if import.name.starts_with(CANARY) => return Ok(()),
            TypeRef::Global(_) => &mut self.imported_globals,
            TypeRef::Memory(_) | TypeRef::Table(_) => &mut self.other_imports,
            _ => bail!("a piece imports {}, which cannot be merged", import.name),
        };
        let index = names.iter().position(|name| name == import.name).unwrap_or(names.len());
        if index == names.len() {
            names.push(import.name.to_owned());
            self.imports.import(import.module, import.name, numbers.entity_type(import.ty)?);
        }
        if matches!(import.ty, TypeRef::Global(_)) {
            numbers.globals.push(u32::try_from(index)?);
        }
        Ok(())
    }
}

/// Data that is not constant is left out: the core has it.
pub fn merge(pieces: &[&[u8]], constants: &Constants) -> Result<Vec<u8>> {
    let mut merged = Merged::default();
    for piece in pieces {
        merged.add(piece, constants)?;
    }
    ensure!(merged.other_imports.len() <= 2, "the pieces import more than a memory and a table");
    let mut module = Module::new();
    module.section(&merged.types).section(&merged.imports).section(&merged.functions);
    module.section(&merged.elements).section(&merged.code).section(&merged.data);
    let mut names = NameSection::new();
    names.functions(&merged.names);
    module.section(&names);
    Ok(module.finish())
}
