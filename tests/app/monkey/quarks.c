/* GLib drops its first table of quarks on purpose when it outgrows it, as it does once every dialog
 * has been shown. LeakSanitizer gets no stack through GLib, so no suppression can name that block.
 * This keeps it in sight: it is the first of its size, made before main(). */
#include <stddef.h>

enum { FIRST_QUARKS = 2048 };

void __sanitizer_malloc_hook(const volatile void *block, size_t size);

static const volatile void *volatile first_table;

void __sanitizer_malloc_hook(const volatile void *block, size_t size) {
  if (size == FIRST_QUARKS * sizeof(char *) && !first_table)
    first_table = block;
}
