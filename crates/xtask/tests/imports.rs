//! The source's files import each other in one direction only.
#![cfg(test)]

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{UseTree, Visibility};

const WEB_LAYERS: [&str; 9] =
    ["browser", "link", "memory", "net", "load", "components", "shared", "pages", "shell"];

/// A path from the crate's root.
type Names = Vec<String>;
/// The modules that each module imports.
type Graph = BTreeMap<Names, BTreeSet<Names>>;

/// One file, with its paths as they are written.
#[derive(Default)]
struct Module {
    imports: Vec<Names>,
    re_exports: Vec<Names>,
}

fn flatten(tree: &UseTree, mut path: Names, all: &mut Vec<Names>) {
    match tree {
        UseTree::Path(step) => {
            path.push(step.ident.to_string());
            flatten(&step.tree, path, all);
        }
        UseTree::Name(syn::UseName { ident }) | UseTree::Rename(syn::UseRename { ident, .. }) => {
            path.push(ident.to_string());
            all.push(path);
        }
        UseTree::Glob(_) => all.push([path, vec!["*".to_owned()]].concat()),
        UseTree::Group(group) => group.items.iter().for_each(|one| flatten(one, path.clone(), all)),
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        let is_private = matches!(item.vis, Visibility::Inherited);
        let list = if is_private { &mut self.imports } else { &mut self.re_exports };
        flatten(&item.tree, Vec::new(), list);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.imports.push(path.segments.iter().map(|step| step.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }

    /// Modules within a file are its tests.
    fn visit_item_mod(&mut self, _: &syn::ItemMod) {}
}

struct Source(BTreeMap<Names, Module>);

impl Source {
    fn of(name: &str) -> Self {
        let mut source = Self(BTreeMap::new());
        source.read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(name).join("src"), &[]);
        source
    }

    fn read(&mut self, folder: &Path, parent: &[String]) {
        for entry in std::fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            let mut name = parent.to_vec();
            match path.file_stem().unwrap().to_str().unwrap() {
                "mod" | "lib" => {}
                stem => name.push(stem.to_owned()),
            }
            if path.is_dir() {
                self.read(&path, &name);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                let mut module = Module::default();
                module.visit_file(
                    &syn::parse_file(&std::fs::read_to_string(&path).unwrap()).unwrap(),
                );
                self.0.insert(name, module);
            }
        }
    }

    /// The module that defines what `path` names in `from`. For another crate's item, `from` itself.
    fn home(&self, from: &Names, path: &[String]) -> Names {
        let mut at = from.clone();
        for (index, step) in path.iter().enumerate() {
            let child = [at.clone(), vec![step.clone()]].concat();
            match step.as_str() {
                "crate" => at.clear(),
                "super" => drop(at.pop()),
                "self" => {}
                _ if self.0.contains_key(&child) => at = child,
                _ if index == 0 => break,
                _ => {
                    let mut re_exports = self.0[&at].re_exports.iter();
                    let found = re_exports.find(|own| own.last() == Some(step));
                    return found.map_or(at.clone(), |own| self.home(&at, own));
                }
            }
        }
        at
    }

    fn graph(&self) -> Graph {
        let imports = |(name, module): (&Names, &Module)| {
            let homes = module.imports.iter().map(|path| self.home(name, path));
            (name.clone(), homes.filter(|home| home != name).collect())
        };
        self.0.iter().map(imports).collect()
    }
}

/// What is left once every module that leads to no circle, or that none leads to, is taken away.
fn circles(mut graph: Graph) -> Vec<String> {
    loop {
        let before = graph.clone();
        graph.retain(|name, imports| {
            let is_imported = before.values().any(|others| others.contains(name));
            is_imported && imports.iter().any(|other| before.contains_key(other))
        });
        if graph.len() == before.len() {
            return graph.keys().map(|name| name.join("::")).collect();
        }
    }
}

#[test]
fn a_circle_is_found() {
    let name = |name: &str| vec![name.to_owned()];
    let edge = |from, to| (name(from), BTreeSet::from([name(to)]));
    assert_eq!(circles(Graph::from([edge("a", "b"), edge("b", "c"), edge("c", "b")])), ["b", "c"]);
}

#[test]
fn there_are_no_import_circles() {
    for name in ["web", "links", "guide", "games", "ratings", "study", "accuracy"] {
        assert_eq!(circles(Source::of(name).graph()), [""; 0], "{name}");
    }
}

#[test]
fn the_app_imports_only_downward_and_no_page_imports_another() {
    let layer = |name: &Names| {
        WEB_LAYERS.iter().position(|layer| name.first().is_some_and(|top| top == layer))
    };
    let graph = Source::of("web").graph();
    let names = |path: &str| path.split("::").map(str::to_owned).collect::<Names>();
    assert!(graph[&names("pages::elo::form")].contains(&names("components::table::rows")));
    for (from, imports) in graph.iter().filter(|(from, _)| layer(from).is_some()) {
        for to in imports {
            assert!(layer(to) <= layer(from), "{from:?} imports {to:?}");
            let is_between_pages = from[0] == "pages" && to[0] == "pages" && from.len() > 1;
            assert!(!is_between_pages || from.get(1) == to.get(1), "{from:?} imports {to:?}");
        }
    }
}
