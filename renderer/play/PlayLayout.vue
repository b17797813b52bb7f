<!-- The baize, with a column of paper beside it. -->
<template>
  <div class="layout">
    <slot />
    <aside><slot name="side" /></aside>
  </div>
</template>

<style scoped>
.layout {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(760px, 1fr) 19.5rem;
  gap: var(--space-3);
  height: 100%;
  padding: var(--space-3);
}

aside {
  display: flex;
  flex-direction: column;
  gap: var(--space-2);
  min-height: 0;
}

@media (width < 1120px) or (height < 530px) {
  .layout {
    grid-template: 100% max-content / minmax(0, 1fr);
    padding-block: var(--space-1);
  }
}
</style>
