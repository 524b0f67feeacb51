/** The agent's entry point and options. */
package dev.faultline.agent;
