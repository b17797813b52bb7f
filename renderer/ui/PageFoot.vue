<!-- A bar under the page, outside what scrolls: always in sight, and over nothing. -->
<template>
  <Teleport to="#page-foot" defer>
    <div class="foot row"><slot /></div>
  </Teleport>
</template>

<style scoped>
.foot {
  padding: var(--space-2) max(var(--space-5), 50% - 45rem + var(--space-5));
  border-top: 1px solid var(--rule-strong);
  background: var(--paper);
}

.foot > :slotted(p) {
  flex: 1 1 16rem;
}
</style>
