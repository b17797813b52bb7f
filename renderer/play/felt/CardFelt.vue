<!--
  The baize, with the table above and the near player's cards along its foot. A panel stands in the
  foot and takes its room from the table, so it can cover no seat.
-->
<script setup lang="ts">
import { beatMs } from '../pace';

defineProps<{ /** No hand is to be held, so the foot keeps no room for one. */ bare?: boolean }>();
</script>

<template>
  <section class="felt baize" :style="{ '--beat': `${beatMs()}ms` }">
    <div class="table"><slot /></div>
    <div class="foot" :class="{ bare }">
      <slot name="panel" />
      <div class="near"><slot name="foot" /></div>
    </div>
    <slot name="rail" />
  </section>
</template>

<style scoped>
.felt {
  container: felt / size;
  display: flex;
  flex-direction: column;
  overflow: clip;
  border: 6px solid var(--wood);
  border-radius: 22px;
}

/* Hand and trick must be seen together, so with large text the table shrinks rather than scrolls.
   Its words shrink less. */
@media (height < 650px) {
  .felt {
    zoom: 0.88;
  }
}

@media (height < 530px) {
  .felt {
    --text-sm: 1.125rem;
    font-size: 1.3rem;
    zoom: 0.68;
  }
}

@media (height < 420px) {
  .felt {
    --text-sm: 1.3rem;
    --text-lg: 1.55rem;
    --text-xl: 1.65rem;
    font-size: 1.55rem;
    zoom: 0.55;
  }
}

.table {
  --fan-height: 5.6cqh;
  --bot-plate-height: calc(var(--text-sm) * 2.3 + 6px);
  position: relative;
  flex: 1;
  min-height: 0;
  margin: var(--space-2) var(--space-3) 0;
}

.table:has(.seat.open) {
  --fan-height: 5.3cqw;
}

/* A bot's plate gives up its second line. */
@media (height < 530px) {
  .table {
    --bot-plate-height: 36px;
  }
}

.foot {
  --card-width: min(var(--hand-height, 15cqh), 12cqw);
  display: flex;
  align-items: center;
  justify-content: center;
}

.foot > :deep(.panel) {
  flex: none;
  margin: var(--space-2) 0 var(--space-2) var(--space-3);
}

.near {
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
  justify-content: space-between;
  align-self: stretch;
  min-width: 0;
  min-height: calc(var(--card-width) * 1.6 + var(--above-hand, 84px));
  padding: var(--space-2) var(--space-3);
}

.panel + .near {
  flex: 0 1 auto;
}

.bare > .near {
  min-height: 0;
  padding-block: var(--space-3) 3cqh;
}
</style>
