#include "cli/output.h"

#include <stdio.h>
#include <stdlib.h>

bool print_piles(const char *label, const TrisolPiles *piles) {
    size_t size = trisol_piles_text_size(piles);
    char *text = malloc(size);
    if (!text)
        return false;
    trisol_piles_print(piles, text, size);
    printf("%s%s\n", label, text);
    free(text);
    return true;
}
