fn main() -> std::process::ExitCode {
    gamespec::__private::main()
}
