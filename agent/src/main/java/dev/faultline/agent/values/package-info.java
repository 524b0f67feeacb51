/**
 * Takes the values at a few watchpoints, in a second run of failing tests. No other run uses it.
 */
package dev.faultline.agent.values;
