package dev.faultline.slicer.dependence;

import dev.faultline.slicer.effects.SideEffects;
import dev.faultline.slicer.framework.Application;
import dev.faultline.slicer.instance.MappedMethods;

/** What every pass over one JVM's spans knows about the code. */
public record StaticFacts(
    MappedMethods methods, SideEffects sideEffects, Application application) {}
