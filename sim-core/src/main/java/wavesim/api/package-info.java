/** The public API: read {@link wavesim.api.Code}, open a {@link wavesim.api.Device}, load, allocate, copy and launch. */
package wavesim.api;
