sizes.csv: Made up for the tests.
