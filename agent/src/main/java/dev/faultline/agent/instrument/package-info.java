/** Inserts the probes with ASM. No field, method or interface is added to any class. */
package dev.faultline.agent.instrument;
