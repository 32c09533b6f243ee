#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include <trisol/bulgarian.h>

/* Prints the label, the piles and a newline. False when memory runs out. */
bool print_piles(const char *label, const TrisolPiles *piles);

#endif
