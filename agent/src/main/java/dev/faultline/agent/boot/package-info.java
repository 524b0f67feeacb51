/** What classes of any loader must be able to reach. */
package dev.faultline.agent.boot;
