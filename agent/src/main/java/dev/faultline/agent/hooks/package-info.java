/**
 * Finds the boundaries of tests by advising the few classes through which each framework announces
 * them. The agent's class loader cannot see the frameworks, so their objects are read by
 * reflection.
 */
package dev.faultline.agent.hooks;
