Range: The largest value less the smallest.
