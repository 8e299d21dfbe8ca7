from steadyscore.cli import main

main()
