<?xml version="1.0" encoding="UTF-8"?>
<!-- Nothing is bound to a click in a window. Openbox would hold each one back before passing it on,
     and keys that were pressed later could overtake it. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <mouse/>
</openbox_config>
