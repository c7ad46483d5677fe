#include "base/sandbox.h"

#define MOUNTS                                                                                     \
  "601 520 0:61 /newroot / rw,nosuid - tmpfs tmpfs rw\n"                                           \
  "610 601 0:45 /.flatpak/org.example.App/tmp /tmp rw - tmpfs tmpfs rw\n"                          \
  "611 610 8:1 /tmp/granted /tmp/granted rw - ext4 /dev/sda1 rw\n"                                 \
  "612 601 0:50 /by-app/org.example.App /run/flatpak/doc rw - fuse.portal portal rw\n"             \
  "613 601 8:2 /user/My\\040games /home/user/My\\040games rw - ext4 /dev/sda2 rw\n"

static void test_mounts(void) {
  g_assert_true(sandbox_mounts_forget(MOUNTS, "/"));
  g_assert_true(sandbox_mounts_forget(MOUNTS, "/home/user"));
  g_assert_true(sandbox_mounts_forget(MOUNTS, "/tmp"));
  g_assert_true(sandbox_mounts_forget(MOUNTS, "/tmp/granted-not"));
  g_assert_false(sandbox_mounts_forget(MOUNTS, "/tmp/granted"));
  g_assert_false(sandbox_mounts_forget(MOUNTS, "/run/flatpak/doc/1f2e3d4c"));
  g_assert_false(sandbox_mounts_forget(MOUNTS, "/home/user/My games/lessons"));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/sandbox/mounts", test_mounts);
  return g_test_run();
}
