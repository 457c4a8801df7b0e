//! One module for each route.

pub mod about;
pub mod assignment;
pub mod builder;
pub mod class;
pub mod doctor;
pub mod drills;
pub mod embed;
pub mod glossary;
pub mod home;
pub mod lesson;
pub mod parts;
pub mod playground;
mod routes;
pub mod service;
pub mod shared;
pub mod teaching;
pub mod workshop;
