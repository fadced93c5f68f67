from cuda_errors.cli import main

if __name__ == "__main__":
    main(prog_name="cuda-errors")
