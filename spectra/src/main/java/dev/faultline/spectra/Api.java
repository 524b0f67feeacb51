package dev.faultline.spectra;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks what programs may rely on: later versions keep it, in source and in binary. On a type, it
 * covers the public members and nested types. Whatever else is public is so only for Faultline's
 * own modules.
 */
@Api
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface Api {}
