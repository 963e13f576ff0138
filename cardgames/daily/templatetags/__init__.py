"""Tags that show the daily deal on the pages of the apps below this one."""
