/** What instrumented code calls. Nothing here calls back into the application. */
package dev.faultline.agent.runtime;
