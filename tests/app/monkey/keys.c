/* Real key events, sent through the X server, so that they take GTK's own way to the focus. */
#include <gdk/x11/gdkx.h>

#include "app/monkey/monkey.h"

static const char *const moving[] = {
    "Left", "Right", "Up",     "Down",   "Home", "End", "Page_Up",    "Page_Down", "space",
    "Left", "Right", "Return", "Escape", "Tab",  "Tab", "<Shift>Tab", "BackSpace", "Delete",
};
static const char *const commanding[] = {
    "<Control>z", "<Control>z", "<Control>y",  "<Control>b",     "<Control>g",
    "<Control>h", "<Control>i", "<Control>Up", "<Control>Down",  "<Control>m",
    "F3",         "F5",         "F6",          "<Control>equal", "<Control>minus",
    "<Control>n", "F4",         "F9",          "<Shift>F9",      "F11",
};

static void send_key(GtkWidget *native, KeySym key, guint state) {
  GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(native));
  Display *display = gdk_x11_display_get_xdisplay(gdk_surface_get_display(surface));
  XEvent event = {.xkey = {.display = display,
                           .window = gdk_x11_surface_get_xid(surface),
                           .root = DefaultRootWindow(display),
                           .state = state,
                           .keycode = XKeysymToKeycode(display, key),
                           .same_screen = True}};
  for (event.type = KeyPress; event.type <= KeyRelease; event.type++)
    XSendEvent(display, event.xkey.window, False, NoEventMask, &event);
  XSync(display, False);
}

static char *any_key(Monkey *monkey) {
  static const char *const modifiers[] = {"", "", "", "<Shift>", "<Control>", "<Control>", "<Alt>"};
  static const char characters[] = "abcdefghijklmnopqrstuvwxyz01234567891234";
  switch (monkey_below(monkey, 8)) {
  case 0:
  case 1:
    return g_strdup(monkey_pick(monkey, commanding));
  case 2:
    return g_strconcat(monkey_pick(monkey, modifiers), monkey_pick(monkey, moving), NULL);
  case 3:
  case 4:
    return g_strdup_printf("%s%c", monkey_pick(monkey, modifiers),
                           characters[monkey_below(monkey, sizeof characters - 1)]);
  default:
    return g_strdup(monkey_pick(monkey, moving));
  }
}

gboolean press_key(Monkey *monkey) {
  g_autofree char *name = any_key(monkey);
  guint key = 0;
  GdkModifierType modifiers = 0;
  g_assert_true(gtk_accelerator_parse(name, &key, &modifiers));
  journal_note("%s: key %s", G_OBJECT_TYPE_NAME(monkey->scope), name);
  /* Shift, Control and Alt have the same bits in GDK as in X. */
  send_key(monkey->scope, key, modifiers);
  return TRUE;
}

void park_real_pointer(void) {
  Display *display = gdk_x11_display_get_xdisplay(gdk_display_get_default());
  Screen *screen = DefaultScreenOfDisplay(display);
  XWarpPointer(display, None, RootWindowOfScreen(screen), 0, 0, 0, 0, WidthOfScreen(screen) - 1,
               HeightOfScreen(screen) - 1);
  XSync(display, False);
}
