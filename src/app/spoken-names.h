/* Mends the names that GTK before 4.12 gives to screen readers. It calls a widget without a label
 * by its C type, reads a button with a mnemonic twice, and does not name the inner button that
 * holds the focus of a drop-down. */
#pragma once

/* Call it once, after GTK has started. From then on every widget is mended as it is shown. With a
 * later GTK it does nothing. */
void spoken_names_install(void);
