<aspectj>
  <aspects><aspect name="ferry.Levy"/></aspects>
  <weaver><include within="ferry.*"/></weaver>
</aspectj>
