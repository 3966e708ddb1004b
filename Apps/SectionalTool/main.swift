import SectionalCLI

SectionalCommand.main()
