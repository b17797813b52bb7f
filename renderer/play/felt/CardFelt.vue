<!-- The baize, with the table above and the near player's cards along its foot. -->
<script setup lang="ts">
import { beatMs } from '../pace';
</script>

<template>
  <section class="felt baize" :style="{ '--beat': `${beatMs()}ms` }">
    <div class="table"><slot /></div>
    <div class="foot"><slot name="foot" /></div>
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
  --card-width: min(12cqh, 9cqw);
  position: relative;
  flex: 1;
  min-height: 0;
  margin: var(--space-2) var(--space-3) 0;
}

.foot {
  --card-width: min(15cqh, 12cqw);
  position: relative;
  display: flex;
  flex-direction: column;
  justify-content: space-between;
  min-height: calc(var(--card-width) * 1.6 + 84px);
  padding: var(--space-2) var(--space-3);
}
</style>
