/* Mends the names that GTK gives to screen readers. Before 4.12 it calls a widget without a label
 * by its C type, reads a button with a mnemonic twice, and does not name the inner button that
 * holds the focus of a drop-down. Later ones have other faults, so this is the one module that
 * asks for GTK's version. */
#pragma once

/* Call it once, after GTK has started. From then on every widget is mended as it is shown. */
void spoken_names_install(void);
