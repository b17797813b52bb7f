<!-- The room between the far seat and the near one. What lies in it is sized by it, and centred. -->
<template>
  <div class="middle"><slot /></div>
</template>

<style scoped>
.middle {
  --card-width: min(29.5cqh, 9cqw);
  container-type: size;
  position: absolute;
  inset: calc(var(--fan-height) + var(--bot-plate-height) + 6px) 0 40px;
  display: grid;
  place-content: center;
  pointer-events: none;
}
</style>
