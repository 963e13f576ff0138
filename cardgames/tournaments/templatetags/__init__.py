"""Tags that show tournaments on the pages of the apps below this one."""
