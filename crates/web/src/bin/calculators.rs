fn main() {
    web::start_calculators();
}
