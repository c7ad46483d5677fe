"""Tries the programs of an ordinary installation."""

import driver
import installed

driver.run(*installed.STEPS)
