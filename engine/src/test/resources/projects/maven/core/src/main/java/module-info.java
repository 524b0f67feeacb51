module core { exports core; }
