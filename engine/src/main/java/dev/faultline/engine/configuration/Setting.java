package dev.faultline.engine.configuration;

/**
 * One key of a configuration file with its value. Places are offsets into the file's text.
 *
 * @param key with the keys around it, joined by dots
 * @param at where the key stands, or the item of a list
 * @param start where the value's text begins
 */
public record Setting(String key, String value, int at, int start, int end) {}
