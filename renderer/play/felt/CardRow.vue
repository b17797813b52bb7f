<!-- Lays a hand along the foot of the table, overlapping its cards when they do not fit. -->
<template>
  <ul class="card-row">
    <slot />
  </ul>
</template>

<style scoped>
.card-row {
  display: flex;
  justify-content: center;
  min-height: calc(var(--card-width) * 1.6);
}

.card-row > :deep(li) {
  flex: 0 1 calc(var(--card-width) + var(--space-1));
  min-width: 0;
  animation: dealt calc(var(--beat) * 0.5) calc(var(--beat) * var(--index, 0) * 0.06) backwards;
}

.card-row > :deep(li:last-child) {
  flex: none;
}

@keyframes dealt {
  from {
    opacity: 0;
    translate: 0 -30cqh;
    scale: 0.6;
  }
}
</style>
