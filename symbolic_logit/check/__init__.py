"""From a step to its result: asks the kernel and the refuter, and searches for repairs."""
