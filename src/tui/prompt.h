/* A line to type on, above the key bar. */
#ifndef TUI_PROMPT_H
#define TUI_PROMPT_H

#include "tui/screen.h"

enum { PROMPT_BYTES = 1 << 16 };

typedef struct {
    const PromptKind *kind; /* NULL while closed */
    char text[PROMPT_BYTES];
    size_t length, cursor;
    bool overflowed;
    bool refused; /* Enter was just pressed in vain, so `feedback` says why */
    Message feedback;
} Prompt;

void prompt_open(Prompt *prompt, const PromptKind *kind, const char *text);
KeyContext prompt_context(const Prompt *prompt);
void prompt_type(Prompt *prompt, char key);
void prompt_paste(Prompt *prompt, char byte);
void prompt_submit(Prompt *prompt, Screen *screen);
/* Brings `feedback` up to date. False if the text is not acceptable. */
bool prompt_review(Prompt *prompt, Screen *screen);
void prompt_draw(const Prompt *prompt, const Canvas *canvas, int y);

#endif
