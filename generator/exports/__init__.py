"""Cards as images, for print shops and Tabletop Simulator."""
