from gunbai.start import run_command


def main() -> None:
    run_command("gunbai")


if __name__ == "__main__":
    main()
