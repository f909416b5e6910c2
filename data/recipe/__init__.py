"""How the bundled English list is made. data/README.md gives the method."""
