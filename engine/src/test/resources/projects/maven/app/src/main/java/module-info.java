module app { requires core; }
