<script setup lang="ts">
import { useAppStore } from '@/app/store';
import { formats } from '@/app/words';

defineProps<{ title: string; subject?: string; terms?: string; date?: string | null }>();
const app = useAppStore();
</script>

<template>
  <header>
    <div>
      <h2>{{ title }}</h2>
      <p v-if="subject" class="subject">{{ subject }}</p>
      <p v-if="terms">{{ terms }}</p>
    </div>
    <p class="place">
      {{ app.club?.name }}
      <br />
      {{ date ? formats().date(date, 'long') : '' }}
    </p>
  </header>
</template>

<style scoped>
header {
  display: flex;
  justify-content: space-between;
  gap: 8mm;
  margin-bottom: 4mm;
  padding-bottom: 2mm;
  border-bottom: 2.5pt double;
  break-after: avoid;
}

.subject {
  font-size: 13pt;
}

.place {
  flex: none;
  max-width: 65mm;
  font-size: 10pt;
  text-align: right;
}
</style>
