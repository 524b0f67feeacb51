package dev.faultline.spectra;

/**
 * One side of a conditional jump or a switch.
 *
 * @param decision which of the method's decisions on this line it belongs to, from 0
 * @param side from 0: a jump's fall-through comes first, as does a switch's default
 */
@Api
public record Branch(Location location, Method method, int decision, int side) {}
