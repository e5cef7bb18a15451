//! Readers for the online chess services. Nothing here touches the network.

pub mod fide_list;
